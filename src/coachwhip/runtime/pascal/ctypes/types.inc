{ The types of C, which CTypes, UnixType, BaseUnix and Unix all declare. }

type
  cint8 = ShortInt;         pcint8 = PShortInt;
  cuint8 = Byte;            pcuint8 = PByte;
  cint16 = SmallInt;        pcint16 = PSmallInt;
  cuint16 = Word;           pcuint16 = PWord;
  cint32 = LongInt;         pcint32 = PLongInt;
  cuint32 = LongWord;       pcuint32 = PLongWord;
  cint64 = Int64;           pcint64 = PInt64;
  cuint64 = QWord;          pcuint64 = PQWord;
  cchar = ShortInt;         pcchar = PShortInt;
  cschar = ShortInt;        pcschar = PShortInt;
  cuchar = Byte;            pcuchar = PByte;
  cshort = SmallInt;        pcshort = PSmallInt;
  csshort = SmallInt;       pcsshort = PSmallInt;
  cushort = Word;           pcushort = PWord;
  cint = LongInt;           pcint = PLongInt;
  csint = LongInt;          pcsint = PLongInt;
  cuint = LongWord;         pcuint = PLongWord;
  csigned = LongInt;        pcsigned = PLongInt;
  cunsigned = LongWord;     pcunsigned = PLongWord;
  clong = PtrInt;           pclong = PPtrInt;
  cslong = PtrInt;          pcslong = PPtrInt;
  culong = PtrUInt;         pculong = PPtrUInt;
  clonglong = Int64;        pclonglong = PInt64;
  cslonglong = Int64;       pcslonglong = PInt64;
  culonglong = QWord;       pculonglong = PQWord;
  csize_t = PtrUInt;        pcsize_t = PPtrUInt;
  cbool = LongBool;         pcbool = PLongBool;
  cfloat = Single;          pcfloat = PSingle;
  cdouble = Double;         pcdouble = PDouble;
  clongdouble = CExtended;  pclongdouble = PExtended;
  coff_t = Int64;
