{ Objects that can be assigned, observed and found by the name of their class. }

const
  SGUIDObserved = '{663C603C-3F3C-4CC5-823C-AC8079F979E5}';
  SGUIDObserver = '{BC7376EA-199C-4C2A-8684-F4805F0691CA}';

type
  TFPObservedOperation = (ooChange, ooFree, ooAddItem, ooDeleteItem, ooCustom);

{$interfaces corba}
  IFPObserved = interface [SGUIDObserved]
    procedure FPOAttachObserver(Observer: TObject);
    procedure FPODetachObserver(Observer: TObject);
    procedure FPONotifyObservers(Sender: TObject; Operation: TFPObservedOperation; Data: Pointer);
  end;

  IFPObserver = interface [SGUIDObserver]
    procedure FPOObservedChanged(Sender: TObject; Operation: TFPObservedOperation; Data: Pointer);
  end;
{$interfaces com}

{$M+}
  TPersistent = class(TObject, IFPObserved)
  private
    FObservers: TObjectDynArray;
  protected
    procedure AssignTo(Target: TPersistent); virtual;
    function GetOwner: TPersistent; virtual;
  public
    destructor Destroy; override;
    procedure Assign(Source: TPersistent); virtual;
    function GetNamePath: string; virtual;
    procedure FPOAttachObserver(Observer: TObject);
    procedure FPODetachObserver(Observer: TObject);
    procedure FPONotifyObservers(Sender: TObject; Operation: TFPObservedOperation; Data: Pointer);
  end;
{$M-}
  TPersistentClass = class of TPersistent;

  { References to it count as references to its owner. }
  TInterfacedPersistent = class(TPersistent, IUnknown)
  private
    FOwnerInterface: IUnknown;
  protected
    function _AddRef: LongInt; cdecl;
    function _Release: LongInt; cdecl;
  public
    function QueryInterface(constref Guid: TGuid; out Obj): HResult; virtual; cdecl;
    procedure AfterConstruction; override;
  end;

procedure RegisterClass(Kind: TPersistentClass);
procedure RegisterClasses(const Kinds: array of TPersistentClass);
procedure RegisterClassAlias(Kind: TPersistentClass; const Alias: string);
function GetClass(const Name: string): TPersistentClass;
function FindClass(const Name: string): TPersistentClass;
