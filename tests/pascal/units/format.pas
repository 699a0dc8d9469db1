{$mode objfpc}{$H+}
uses SysUtils;

procedure Show(const Fmt: string; const Args: array of const);
var Text: string;
begin
  try
    Text := '[' + Format(Fmt, Args) + ']';
  except
    on E: EConvertError do Text := E.Message;
  end;
  WriteLn(Fmt, ' -> ', Text);
end;

var
  Short: string[10] = 'short';
  Price: Double = 1234567.875;
  Settings: TFormatSettings;
  S: string;
begin
  Show('', []);
  Show('100%% of %s', ['it']);
  Show('%d %d %d %d', [0, -42, High(Int64), Low(Int64)]);
  Show('%5d|%-5d|%05d|%.5d|%8.5d|%-8.5d|', [12, 12, 12, -12, 12, 12]);
  Show('%u %u %u', [-1, Int64(-1), High(QWord)]);
  Show('%x %x %x %.4x %6x', [255, -1, Int64(-1), 10, 10]);
  Show('%s %s %s %s', ['ansi' + IntToStr(1), Short, 'c', PChar('pchar')]);
  Show('%8s|%-8s|%.2s|%8.2s|%.s|%2s', ['abc', 'abc', 'abc', 'abc', 'abc', 'abcd']);
  Show('%1:s %s %0:s %:s', ['a', 'b', 'c']);
  Show('%*d|%-*d|%*.*f|%1:-4d|', [5, 1, 5, 2, 8, 1, 2.25]);
  Show('%f %.0f %.1f %.5f %12.3f|%-12.3f|', [Price, Price, Price, Price, -Price, Price]);
  Show('%f %f %.0f %.0f %.0f', [0.0, -0.001, 0.5, 1.5, 2.5]);
  Show('%e %.3e %.0e %12.2e', [Price, Price, -0.015625, 0.0]);
  Show('%g %.3g %g %g %g', [Price, Price, 0.5, 100.0, 0.0]);
  Show('%n %.0n %n %m %m %.1m', [Price, Price, -999.5, Price, -0.25, 0.25]);
  Show('%p', [Pointer($1234)]);
  Show('%D %S %X', [1, 'a', 171]);
  Show('%z|%5%|%', [1]);
  Show('%d', []);
  Show('%d', ['a']);
  Show('%s', [1]);
  Show('%f', [1]);
  Show('%3:d', [1]);
  Show('%5', [1]);
  Show('%*d', ['a', 1]);
  WriteLn(Length(Format('%200s%s', ['a', StringOfChar('b', 500)])));
  Settings := DefaultFormatSettings;
  Settings.DecimalSeparator := ',';
  Settings.ThousandSeparator := '.';
  Settings.CurrencyString := 'kr';
  Settings.CurrencyFormat := 3;
  WriteLn(Format('%f %n %m %g', [Price, Price, Price, Price], Settings));
  S := 'self';
  S := Format('%s and %s', [S, S]);
  FmtStr(S, '<%s>', [S]);
  WriteLn(S);
end.
