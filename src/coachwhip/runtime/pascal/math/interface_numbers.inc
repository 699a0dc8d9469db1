{ Included once for each integer and floating-point type, which the macro TNumber names. }

function Min(A, B: TNumber): TNumber; overload;
function Max(A, B: TNumber): TNumber; overload;
function Sign(Value: TNumber): TValueSign; overload;
function CompareValue(A, B: TNumber): TValueRelationship; overload;
function RandomFrom(const Values: array of TNumber): TNumber; overload;
function MinValue(const Data: array of TNumber): TNumber; overload;
function MaxValue(const Data: array of TNumber): TNumber; overload;
