{ Included once for each floating-point type, which the macro TReal names. }

function FloatToStrF(Value: TReal; Format: TFloatFormat; Precision, Digits: Integer;
  const Settings: TFormatSettings): string;
function FloatToStrF(Value: TReal; Format: TFloatFormat; Precision, Digits: Integer): string;
function FloatToStr(Value: TReal; const Settings: TFormatSettings): string;
function FloatToStr(Value: TReal): string;
function TryStrToFloat(const S: string; out Value: TReal;
  const Settings: TFormatSettings): Boolean;
function TryStrToFloat(const S: string; out Value: TReal): Boolean;
