{ Count the ways in which a game of chess can go on for a few moves.

      whip run examples/perft.pas [DEPTH [FEN]]

  The board has 16 columns, of which 8 are real, so a step off it sets a bit of $88.
  Square 0 is a8. White's pieces are capital letters. }
program Perft;

{$mode objfpc}{$H+}

uses
  SysUtils, StrUtils;

type
  TPosition = record
    Board: array[0..127] of Char;
    MayCastle: set of 0..127; { by the rook's square }
    WhiteToMove: Boolean;
    EnPassant: Integer;
    King: array[Boolean] of Integer;
  end;

const
  North = -16;
  South = 16;
  East = 1;
  West = -1;
  Nowhere = -1;
  Empty = #0;

  Straight: array[1..4] of Integer = (North, South, East, West);
  Diagonal: array[1..4] of Integer = (-17, -15, 15, 17);
  Around: array[1..8] of Integer = (North, South, East, West, -17, -15, 15, 17);
  Leaps: array[1..8] of Integer = (-33, -31, -18, -14, 14, 18, 31, 33);

  { Black's, then white's }
  Ahead: array[Boolean] of Integer = (South, North);
  HomeRow: array[Boolean] of Integer = ($00, $70);

function Games(const P: TPosition; Depth: Integer): Int64; forward;

function OnBoard(Square: Integer): Boolean; inline;
begin
  Result := Square and $88 = 0;
end;

function IsWhite(Piece: Char): Boolean; inline;
begin
  Result := Piece < 'a';
end;

function Kind(Piece: Char): Char; inline;
begin
  Result := Chr(Ord(Piece) or $20);
end;

function Coloured(Piece: Char; White: Boolean): Char; inline;
begin
  Result := Chr(Ord(Piece) - $20 * Ord(White));
end;

{ Whether the first piece in any of these directions is Piece. }
function Sees(const P: TPosition; From: Integer; const Steps: array of Integer; Slides: Boolean;
  Piece: Char): Boolean;
var
  Step, Square: Integer;
begin
  for Step in Steps do
  begin
    Square := From + Step;
    while Slides and OnBoard(Square) and (P.Board[Square] = Empty) do
      Inc(Square, Step);
    if OnBoard(Square) and (P.Board[Square] = Piece) then
      Exit(True);
  end;
  Result := False;
end;

function Attacked(const P: TPosition; Square: Integer; ByWhite: Boolean): Boolean;
begin
  Result := Sees(P, Square - Ahead[ByWhite], [East, West], False, Coloured('p', ByWhite))
    or Sees(P, Square, Leaps, False, Coloured('n', ByWhite))
    or Sees(P, Square, Diagonal, True, Coloured('b', ByWhite))
    or Sees(P, Square, Straight, True, Coloured('r', ByWhite))
    or Sees(P, Square, Around, True, Coloured('q', ByWhite))
    or Sees(P, Square, Around, False, Coloured('k', ByWhite));
end;

{ Make a move that leaves Piece on Target, and count the games that follow. }
function Play(P: TPosition; From, Target: Integer; Piece: Char; Depth: Integer): Int64;
var
  White, Pawn: Boolean;
begin
  White := P.WhiteToMove;
  Pawn := Kind(P.Board[From]) = 'p';
  if Pawn and (Target = P.EnPassant) then
    P.Board[Target - Ahead[White]] := Empty;
  P.EnPassant := Nowhere;
  if Pawn and (Abs(Target - From) = 2 * South) then
    P.EnPassant := (From + Target) div 2;
  P.Board[From] := Empty;
  P.Board[Target] := Piece;
  Exclude(P.MayCastle, From);
  Exclude(P.MayCastle, Target);
  if Kind(Piece) = 'k' then
  begin
    P.King[White] := Target;
    P.MayCastle := P.MayCastle - [HomeRow[White], HomeRow[White] + 7];
  end;
  P.WhiteToMove := not White;
  if Attacked(P, P.King[White], not White) then
    Result := 0
  else
    Result := Games(P, Depth - 1);
end;

function PawnMoves(const P: TPosition; From, Depth: Integer): Int64;
var
  Step, Target: Integer;

  procedure Arrive(Square: Integer);
  var
    Piece: Char;
  begin
    if Square shr 4 in [0, 7] then
      for Piece in 'qrbn' do
        Inc(Result, Play(P, From, Square, Coloured(Piece, P.WhiteToMove), Depth))
    else
      Inc(Result, Play(P, From, Square, P.Board[From], Depth));
  end;

  procedure Capture(Square: Integer);
  begin
    if OnBoard(Square) and ((Square = P.EnPassant)
      or (P.Board[Square] <> Empty) and (IsWhite(P.Board[Square]) <> P.WhiteToMove)) then
      Arrive(Square);
  end;

begin
  Result := 0;
  Step := Ahead[P.WhiteToMove];
  Target := From + Step;
  if OnBoard(Target) and (P.Board[Target] = Empty) then
  begin
    Arrive(Target);
    if (From and $70 = HomeRow[P.WhiteToMove] + Step) and (P.Board[Target + Step] = Empty) then
      Arrive(Target + Step);
  end;
  Capture(Target + West);
  Capture(Target + East);
end;

function PieceMoves(const P: TPosition; From: Integer; const Steps: array of Integer;
  Slides: Boolean; Depth: Integer): Int64;
var
  Step, Target: Integer;
begin
  Result := 0;
  for Step in Steps do
  begin
    Target := From + Step;
    while OnBoard(Target) do
    begin
      if (P.Board[Target] = Empty) or (IsWhite(P.Board[Target]) <> P.WhiteToMove) then
        Inc(Result, Play(P, From, Target, P.Board[From], Depth));
      if (P.Board[Target] <> Empty) or not Slides then
        Break;
      Inc(Target, Step);
    end;
  end;
end;

function Castle(const P: TPosition; King, Step, Depth: Integer): Int64;
var
  Rook, Square: Integer;
  After: TPosition;
begin
  Result := 0;
  Rook := King and $70 + 7 * Ord(Step = East);
  if not (Rook in P.MayCastle) or (King <> HomeRow[P.WhiteToMove] + 4) then
    Exit;
  Square := King + Step;
  while (Square <> Rook) and (P.Board[Square] = Empty) do
    Inc(Square, Step);
  if (Square <> Rook) or Attacked(P, King, not P.WhiteToMove)
    or Attacked(P, King + Step, not P.WhiteToMove) then
    Exit;
  After := P;
  After.Board[King + Step] := After.Board[Rook];
  After.Board[Rook] := Empty;
  Result := Play(After, King, King + 2 * Step, P.Board[King], Depth);
end;

function MovesFrom(const P: TPosition; From, Depth: Integer): Int64;
begin
  case Kind(P.Board[From]) of
    'p': Result := PawnMoves(P, From, Depth);
    'n': Result := PieceMoves(P, From, Leaps, False, Depth);
    'b': Result := PieceMoves(P, From, Diagonal, True, Depth);
    'r': Result := PieceMoves(P, From, Straight, True, Depth);
    'q': Result := PieceMoves(P, From, Around, True, Depth);
  else
    Result := PieceMoves(P, From, Around, False, Depth)
      + Castle(P, From, East, Depth) + Castle(P, From, West, Depth);
  end;
end;

function Games(const P: TPosition; Depth: Integer): Int64;
var
  From: Integer;
begin
  if Depth = 0 then
    Exit(1);
  Result := 0;
  for From := Low(P.Board) to High(P.Board) do
    if (P.Board[From] <> Empty) and (IsWhite(P.Board[From]) = P.WhiteToMove) then
      Inc(Result, MovesFrom(P, From, Depth));
end;

{ Read Forsyth-Edwards Notation, and say whether it made sense. }
function ReadPosition(const Fen: string; out P: TPosition): Boolean;
var
  Square: Integer;
  C: Char;
  Target: string;
begin
  P := Default(TPosition);
  P.King[False] := Nowhere;
  P.King[True] := Nowhere;
  Square := 0;
  for C in ExtractWord(1, Fen, [' ']) do
    if C = '/' then
      Inc(Square, 8)
    else if C in ['1'..'8'] then
      Inc(Square, StrToInt(C))
    else if (Square > High(P.Board)) or not OnBoard(Square) or (Pos(C, 'pnbrqkPNBRQK') = 0) then
      Exit(False)
    else
    begin
      if Kind(C) = 'k' then
        P.King[IsWhite(C)] := Square;
      P.Board[Square] := C;
      Inc(Square);
    end;
  P.WhiteToMove := ExtractWord(2, Fen, [' ']) = 'w';
  for C in ExtractWord(3, Fen, [' ']) do
    if Kind(C) in ['k', 'q'] then
      Include(P.MayCastle, HomeRow[IsWhite(C)] + 7 * Ord(Kind(C) = 'k'));
  Target := ExtractWord(4, Fen, [' ']);
  P.EnPassant := Nowhere;
  if (Length(Target) = 2) and (Target[1] in ['a'..'h']) and (Target[2] in ['3', '6']) then
    P.EnPassant := (Ord('8') - Ord(Target[2])) * 16 + Ord(Target[1]) - Ord('a');
  Result := (Square = $78) and (P.King[False] <> Nowhere) and (P.King[True] <> Nowhere);
end;

const
  Start = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -';
var
  Position: TPosition;
  Deepest, Depth: Integer;
begin
  Deepest := StrToIntDef(IfThen(ParamCount > 0, ParamStr(1), '4'), 0);
  if (Deepest < 1) or not ReadPosition(IfThen(ParamCount > 1, ParamStr(2), Start), Position) then
  begin
    WriteLn(StdErr, 'usage: perft [DEPTH [FEN]]');
    Halt(2);
  end;
  for Depth := 1 to Deepest do
    WriteLn('depth ', Depth, ': ', Games(Position, Depth));
end.
