{ Questions to TOwner, which is a class or an instance. }

function GetPropInfo(Owner: TOwner; const Name: string; Kinds: TTypeKinds = tkAny): PPropInfo;
function FindPropInfo(Owner: TOwner; const Name: string; Kinds: TTypeKinds = tkAny): PPropInfo;
function GetPropList(Owner: TOwner; out List: PPropList): Integer;
function IsPublishedProp(Owner: TOwner; const Name: string): Boolean;
function IsReadableProp(Owner: TOwner; const Name: string): Boolean;
function IsWriteableProp(Owner: TOwner; const Name: string): Boolean;
function PropType(Owner: TOwner; const Name: string): TTypeKind;
function PropIsType(Owner: TOwner; const Name: string; Kind: TTypeKind): Boolean;
function GetObjectPropClass(Owner: TOwner; const Name: string): TClass;
