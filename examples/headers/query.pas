{ Makes a table in SQLite and queries it. Needs libsqlite3-dev. }
program Query;

{$mode objfpc}{$H+}{$linklib sqlite3}

uses
  SQLite in 'sqlite3.h';

var
  Database: Psqlite3;
  Rows: Psqlite3_stmt;

procedure Check(Status: Integer);
begin
  if Status <> SQLITE_OK then
  begin
    WriteLn(StdErr, sqlite3_errmsg(Database));
    Halt(1);
  end;
end;

begin
  Check(sqlite3_open(':memory:', @Database));
  Check(sqlite3_exec(Database, 'create table snakes (name, metres);' +
    'insert into snakes values (''adder'', 0.6), (''coachwhip'', 1.8), (''python'', 6.5)',
    nil, nil, nil));
  Check(sqlite3_prepare_v2(Database, 'select * from snakes where metres > ?', -1, @Rows, nil));
  Check(sqlite3_bind_double(Rows, 1, 1.0));
  while sqlite3_step(Rows) = SQLITE_ROW do
    WriteLn(PChar(sqlite3_column_text(Rows, 0)), ': ', sqlite3_column_double(Rows, 1):0:1, ' m');
  sqlite3_finalize(Rows);
  sqlite3_close(Database);
end.
