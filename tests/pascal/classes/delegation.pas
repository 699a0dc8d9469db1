{ A property may implement an interface, by a field or a method, of an interface or a class. }
{$mode objfpc}{$H+}
uses
  SysUtils;

type
  ISpeaker = interface
    ['{5B0C1E0A-77D1-4C55-9A11-0123456789AB}']
    procedure Speak;
  end;
  {$interfaces corba}
  IPlain = interface
    ['plain']
    procedure Speak;
  end;
  TVoice = class(TInterfacedObject, ISpeaker, IPlain)
    Words: string;
    constructor Create(const Given: string);
    destructor Destroy; override;
    procedure Speak;
  end;
  TByField = class(TInterfacedObject, ISpeaker)
    FInner: ISpeaker;
    property Inner: ISpeaker read FInner implements ISpeaker;
  end;
  TByMethod = class(TInterfacedObject, ISpeaker)
    function Fresh: ISpeaker; virtual;
    property Inner: ISpeaker read Fresh implements ISpeaker;
  end;
  TOverriding = class(TByMethod)
    function Fresh: ISpeaker; override;
  end;
  TByInstance = class(TObject, IPlain)
    FInner: TVoice;
    property Inner: TVoice read FInner implements IPlain;
  end;

constructor TVoice.Create(const Given: string); begin Words := Given end;
destructor TVoice.Destroy; begin WriteLn(Words, ' is gone') end;
procedure TVoice.Speak; begin WriteLn(Words) end;
function TByMethod.Fresh: ISpeaker; begin Result := TVoice.Create('method') end;
function TOverriding.Fresh: ISpeaker; begin Result := TVoice.Create('override') end;

procedure Ask(Owner: TObject);
var
  Speaker: ISpeaker;
begin
  if Owner.GetInterface(ISpeaker, Speaker) then
    Speaker.Speak;
  Owner.Free;
end;

procedure Convert;
var
  Owner: TByField;
  Speaker: ISpeaker;
begin
  Owner := TByField.Create;
  Owner.FInner := TVoice.Create('field');
  Speaker := Owner;
  Speaker.Speak;
  WriteLn(Owner.RefCount, ' ', (Speaker as TObject).ClassName);
  Ask(Owner);
end;

var
  Holder: TByInstance;
  Plain: IPlain;
begin
  Convert;
  Ask(TByMethod.Create);
  Ask(TOverriding.Create);
  Holder := TByInstance.Create;
  Holder.FInner := TVoice.Create('instance');
  Plain := Holder;
  Plain.Speak;
  if Supports(Holder.FInner, IPlain, Plain) then
    WriteLn(Holder.FInner.RefCount, ' ', Supports(Holder, 'other'), ' ', Supports(TVoice, ISpeaker));
  Holder.FInner.Free;
  Holder.Free;
end.
