{$mode objfpc}{$H+}
type
  TListener = class;
  TEvent = procedure(const What: string) of object;

  TButton = class
    FOnClick: TEvent;
    Owner: TListener;
    procedure Click;
    property OnClick: TEvent read FOnClick write FOnClick;
  end;

  TListener = class
    Name: string;
    procedure Hear(const What: string); virtual;
    class procedure Announce(const What: string);
  end;

  TLoud = class(TListener)
    procedure Hear(const What: string); override;
  end;

procedure TButton.Click;
begin
  if Assigned(OnClick) then OnClick('click') else WriteLn('nobody');
end;

procedure TListener.Hear(const What: string); begin WriteLn(Name, ' hears ', What) end;
class procedure TListener.Announce(const What: string); begin WriteLn(ClassName, ': ', What) end;
procedure TLoud.Hear(const What: string); begin inherited Hear(UpCase(What)) end;

var Button: TButton;
begin
  Button := TButton.Create;
  Button.Click;
  Button.Owner := TLoud.Create;
  Button.Owner.Name := 'Ann';
  Button.OnClick := @Button.Owner.Hear;
  Button.Click;
  WriteLn(TMethod(Button.FOnClick).Data = Pointer(Button.Owner), SizeOf(TEvent));
  Button.OnClick := @Button.Owner.Announce;
  Button.Click;
  Button.OnClick := nil;
  Button.Click;
  Button.Owner.Free;
  Button.Free;
end.
