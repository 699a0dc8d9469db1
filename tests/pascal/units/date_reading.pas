program DateReading;
{$mode objfpc}{$H+}
uses SysUtils, DateUtils;

const
  Form = 'yyyy-mm-dd hh:nn:ss.zzz';
  Times: array of string = ('5 pm', 'pm 5:06', 'am5', 'am 5 pm', '12:034:00056', '5 : 06',
    '5:06'#9'am', '1:2:3.0000012', '1:2:3.1000', '13:00 pm');
  Moments: array of string = ('1-2-0020', '1-2-020', '1-2-000', '1-2-002020', '1 - 2 - 2020',
    '1 -2-2020 5:06', '1-2-2020 5', '1-2-2020 5 pm', '1-2-2020 5:06 pm', '5:06 1-2-2020');

var
  Text: string;
  Moment: TDateTime;
begin
  for Text in Times do
    if TryStrToTime(Text, Moment) then
      WriteLn(Text, ' is ', FormatDateTime('hh:nn:ss.zzz', Moment))
    else
      WriteLn(Text, ' is no time');
  for Text in Moments do
    if TryStrToDateTime(Text, Moment) then
      WriteLn(Text, ' is ', FormatDateTime(Form, Moment))
    else
      WriteLn(Text, ' is no moment');
  WriteLn(FormatDateTime(Form, ScanDateTime(#9'd'#9'm'#9'yyyy', ' 1   2 2003')));
end.
