{ Conditions on reals, strings, sets and qualified names. }
{$mode delphi}
type
  TColour = (Red, Green, Blue);
  TLimits = class
  const
    Most = 12;
  end;

const
  Version = 14.2;
  Edition = 'It''s Free';
  Nothing = '';
  Warm = [Red];

begin
  {$if Version >= 14.1} WriteLn('new enough'); {$ifend}
  {$if Version > 15} WriteLn('too new'); {$ifend}
  {$if Edition <> Nothing} WriteLn('an edition'); {$ifend}
  {$if Declared(Variant) and Declared(CPUCount)} WriteLn('always there'); {$ifend}
  {$if Declared(Absent)} WriteLn('absent'); {$ifend}
  {$if Red in Warm} WriteLn('warm'); {$ifend}
  {$if Blue in []} WriteLn('in nothing'); {$ifend}
  {$if TLimits.Most = 12} WriteLn('a dozen'); {$ifend}
  {$if SizeOf(System.Word) = 2} WriteLn('two bytes'); {$ifend}
  WriteLn({$i %DATEYEAR%} > 2000);
end.
