{$mode objfpc}{$H+}
uses Classes, SysUtils;
type
  TItem = class(TCollectionItem)
  public
    Value: Integer;
    procedure Assign(Source: TPersistent); override;
    procedure Touch;
  end;

  TItems = class(TOwnedCollection)
    procedure Update(Item: TCollectionItem); override;
    procedure Notify(Item: TCollectionItem; Action: TCollectionNotification); override;
  end;

  TPart = class(TComponent)
    destructor Destroy; override;
    procedure Notification(Component: TComponent; Operation: TOperation); override;
    procedure Loaded; override;
    procedure Cycle;
  end;

  TWatcher = class(TObject, IFPObserver)
    procedure FPOObservedChanged(Sender: TObject; Operation: TFPObservedOperation; Data: Pointer);
  end;

  TCounted = class(TInterfacedPersistent, IStreamPersist)
    procedure LoadFromStream(Stream: TStream);
    procedure SaveToStream(Stream: TStream);
  end;

procedure TItem.Assign(Source: TPersistent); begin if Source is TItem then Value := TItem(Source).Value else inherited end;
procedure TItem.Touch; begin Changed(False); Changed(True) end;
procedure TItems.Update(Item: TCollectionItem); begin Write('update', Ord(Item <> nil), ' '); inherited end;
procedure TItems.Notify(Item: TCollectionItem; Action: TCollectionNotification); begin Write(Action, Item.ID, '/', Count, ' '); inherited end;
destructor TPart.Destroy; begin Write('free', Name, Owner <> nil, csDestroying in ComponentState, ' '); inherited end;
procedure TPart.Notification(Component: TComponent; Operation: TOperation); begin Write(Name, ':', Operation, Component.Name, ' '); inherited end;
procedure TPart.Loaded; begin Write(csLoading in ComponentState); inherited; Write(csLoading in ComponentState) end;
procedure TPart.Cycle; begin GetChildren(@RemoveComponent, Self); Loading; Loaded; Updating; Write(csUpdating in ComponentState); Updated; Write(csUpdating in ComponentState) end;
procedure TWatcher.FPOObservedChanged(Sender: TObject; Operation: TFPObservedOperation; Data: Pointer); begin Write(Operation, ' ') end;
procedure TCounted.LoadFromStream(Stream: TStream); begin Write('load') end;
procedure TCounted.SaveToStream(Stream: TStream); begin Write('save') end;

function ByValue(A, B: TCollectionItem): Integer;
begin
  Result := TItem(B).Value - TItem(A).Value;
end;

function Part(Owner: TComponent; const Name: string): TPart;
begin
  Result := TPart.Create(Owner);
  Result.Name := Name;
end;

procedure Persist(Source: TObject);
var
  Persistent: IStreamPersist;
begin
  if Supports(Source, IStreamPersist, Persistent) then Persistent.SaveToStream(nil);
end;

var
  Items: TItems;
  Plain: TCollection;
  Item: TCollectionItem;
  Root, A, B, Alone: TPart;
  Component: TComponent;
  Watcher: TWatcher;
  Lines: TStringList;
  Counted: TCounted;
  Observed: IFPObserved;
  Step, I: Integer;
begin
  Watcher := TWatcher.Create;
  Component := TComponent.Create(nil);
  Component.Name := 'Holder';
  for Step := 1 to 11 do
  begin
    Write(Step, ': ');
    Plain := TCollection.Create(TItem);
    for I := 1 to 3 do TItem(Plain.Add).Value := I;
    Items := TItems.Create(Component, TItem);
    try
      Items.Add;
      case Step of
        1: begin Items.Insert(0); Items.Delete(1); Items.Items[0].Free end;
        2: Items.Assign(Plain);
        3: begin Plain.Items[1].Collection := Items; Write(Plain.Count, Items.Items[1].ID, Items.FindItemID(1).Index, Items.FindItemID(7) = nil); TItem(Items.Items[0]).Touch end;
        4: begin Items.BeginUpdate; Items.Add; TItem(Items.Add).Value := 4; TItem(Items.Items[0]).Touch; Items.EndUpdate; Items.Exchange(0, 1); Items.Move(0, 2); Items.Sort(@ByValue); Items.Items[0].Index := 0; Items.Items[0].Index := 1 end;
        5: begin Write(Items.Owner = Component, Plain.Owner = nil, Plain.Items[0].DisplayName); Items.Items[0].DisplayName := 'x' end;
        6: begin Items.FPOAttachObserver(Watcher); Items.Add; Items.Exchange(0, 1); Items.Delete(0); Items.Clear; Items.Clear; Write(Items.Add.ID) end;
        7: Items.Delete(1);
        8: Items.Assign(Component);
        9: Items.Items[0].Assign(nil);
        10: begin Items.Items[0] := Plain.Items[2]; Item := TCollectionItem.Create(Items); Write(Item.Index, Item.Collection = Items); Item.Free end;
        11: begin Item := TItem.Create(nil); Write(Item.Index, Item.ID); Item.Index := 2; Item.Free end;
      end;
    except
      on E: Exception do Write(E.ClassName, ': ', E.Message, ' ');
    end;
    for Item in Items do Write(Item.ID, '=', TItem(Item).Value, ' ');
    Items.Free;
    Plain.Free;
    WriteLn;
  end;
  Component.Free;

  for Step := 1 to 11 do
  begin
    Root := Part(nil, 'R');
    A := Part(Root, 'A');
    B := Part(Root, 'B');
    Alone := Part(nil, 'L');
    Write(LineEnding, Step, ': ');
    try
      case Step of
        1: begin A.FreeNotification(Alone); B.FreeNotification(A); Write(csFreeNotification in A.ComponentState); A.Free end;
        2: begin A.FreeNotification(Alone); A.RemoveFreeNotification(Alone); Alone.FreeNotification(B); FreeAndNil(Alone) end;
        3: B.Name := 'a';
        4: B.Name := '1 x';
        5: begin B.ComponentIndex := 0; for Component in Root do Write(Component.Name, Component.ComponentIndex); Write(Root.ComponentIndex); B.ComponentIndex := 9; Write(B.ComponentIndex) end;
        6: begin Root.RemoveComponent(A); Alone.InsertComponent(A); Write(Root.ComponentCount, A.Owner.Name, Root.FindComponent('A') = nil) end;
        7: begin Root.DestroyComponents; Write(Root.Components[0] = nil) end;
        8: begin A.Cycle; Write(A.HasParent, A.GetParentComponent = nil); A.SetSubComponent(True); Write(csSubComponent in A.ComponentStyle, csInheritable in A.ComponentStyle) end;
        9: begin Alone.Name := 'A'; Root.InsertComponent(Alone); Alone := nil end;
        10: begin Part(A, 'C'); Root.Destroying; Write(csDestroying in A.Components[0].ComponentState) end;
        11: Write(Root.Components[2] = nil);
      end;
    except
      on E: Exception do Write(E.ClassName, ': ', E.Message);
    end;
    Write(' | ');
    Root.Free;
    Alone.Free;
    WriteLn;
  end;

  Lines := TStringList.Create;
  if Lines.GetInterface(SGUIDObserved, Observed) then Observed.FPOAttachObserver(Watcher);
  Lines.Add('a');
  Lines.Text := 'b'#10'c';
  Lines.FPONotifyObservers(Lines, ooCustom, nil);
  Lines.Free;
  Watcher.Free;
  Counted := TCounted.Create;
  Persist(Counted);
  WriteLn;
  Counted.Free;
  RegisterClasses([TPart, TItem]);
  RegisterClassAlias(TCounted, 'Counted');
  Write(FindClass('tpart').ClassName, GetClass('TItem') = nil, GetClass('counted') = TCounted, GetClass('TComponent') = nil, GetClass('TCounted') = nil);
  try FindClass('TNone') except on E: EClassNotFound do WriteLn(E.Message) end;
end.
