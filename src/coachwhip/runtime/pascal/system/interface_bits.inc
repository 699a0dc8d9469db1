{ What each width of integer has, for the macros Signed and Unsigned. }

function Swap(Value: Signed): Signed;
function Swap(Value: Unsigned): Unsigned;
function SwapEndian(Value: Signed): Signed;
function SwapEndian(Value: Unsigned): Unsigned;
function BEtoN(Value: Signed): Signed;
function BEtoN(Value: Unsigned): Unsigned;
function NtoBE(Value: Signed): Signed;
function NtoBE(Value: Unsigned): Unsigned;
function LEtoN(Value: Signed): Signed;
function LEtoN(Value: Unsigned): Unsigned;
function NtoLE(Value: Signed): Signed;
function NtoLE(Value: Unsigned): Unsigned;
function PopCnt(Value: Unsigned): Unsigned;
