{$mode objfpc}{$H+}
uses SysUtils;
type
  IShape = interface ['{0F1E2D3C-4B5A-6978-8796-A5B4C3D2E1F0}'] end;
  TShape = class(TInterfacedObject, IShape);
var
  S, Part: string;
  N: Integer;
  Builder: TStringBuilder;
  Unknown: IUnknown;
  Shape: IShape;
begin
  S := ' 10,20;;30, ';
  for Part in S.Trim.Split([',', ';']) do Write('[', Part, ']');
  for Part in S.Split([',', ';'], TStringSplitOptions.ExcludeEmpty) do Write('<', Part, '>');
  for Part in S.Split([';;', ','], 2) do Write('(', Part, ')');
  WriteLn(Length(string('').Split([','])), string.Join('-', ['a', 'b']), S.Trim([' ', '1', ',']));
  S := 'Hello World';
  WriteLn(S.Length, S.ToUpper, S.Substring(6), S.Substring(0, 2), S.IndexOf('o'), S.IndexOf('o', 5),
    S.LastIndexOf('o'), S.Contains('lo'), S.StartsWith('he', True), S.EndsWith('x'));
  WriteLn(S.Replace('l', 'L'), S.PadLeft(13, '*'), S.Chars[0], S.IsEmpty, S.CountChar('l'),
    S.Remove(2, 3), S.QuotedString, S.IndexOfAny(['W', 'r']), '%d!'.Format([3]));
  N := 42;
  WriteLn(N.ToString, N.ToHexString, Integer.MaxValue, Integer.Parse('5'), (2.5).ToString,
    True.ToString, '12'.ToInteger + 1, Byte.MaxValue);
  Builder := TStringBuilder.Create;
  Builder.Append('ab').Append(1).Append('c').AppendLine.AppendFormat('%d', [7]).Remove(0, 1);
  WriteLn(Builder.ToString, Builder.Length);
  Builder.Free;
  Unknown := TShape.Create;
  WriteLn(Supports(Unknown, IShape, Shape), GUIDToString(IShape),
    IsEqualGUID(StringToGUID(GUIDToString(IShape)), IShape));
end.
