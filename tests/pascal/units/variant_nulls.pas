{ Variants that stand for no value, and those that hold an interface or an array. }
program VariantNulls;
{$mode objfpc}{$H+}
uses SysUtils, Variants;

type
  TNumbers = array of LongInt;

var
  Rule: TNullCompareRule;
  V: Variant;
  Code: HResult;
  Unknown: IUnknown;
  Numbers, Copied: TNumbers;
begin
  V := 2;
  for Rule in TNullCompareRule do
    try
      NullEqualityRule := Rule;
      NullMagnitudeRule := Rule;
      Write(Rule, ' ');
      WriteLn(Null = Null, ' ', Null <> V, ' ', Null < V, ' ', Null <= Null);
    except
      on Fault: EVariantError do WriteLn(Fault.Message);
    end;
  WriteLn(VarIsEmptyParam(EmptyParam), VarIsEmptyParam(VarAsError(5)), VarIsError(V));
  if VarIsError(VarAsError(5), Code) then
    WriteLn(Code);
  try
    VarCheckEmpty(Unassigned);
  except
    on Fault: EVariantError do WriteLn(Fault.Message);
  end;
  WriteLn(VarSupports(V, IUnknown));
  Unknown := TInterfacedObject.Create;
  V := Unknown;
  WriteLn(VarSupports(V, IUnknown, Unknown), VarSupports(V, IReadWriteSync));
  Numbers := [4, 5, 6];
  DynArrayToVariant(V, Pointer(Numbers), TypeInfo(TNumbers));
  DynArrayFromVariant(Pointer(Copied), V, TypeInfo(TNumbers));
  WriteLn(V[1], ' ', Length(Copied), ' ', Copied[2]);
end.
