.headers on
.nullvalue NULL
PRAGMA foreign_keys = ON;
CREATE TABLE shop(id INTEGER PRIMARY KEY, name TEXT UNIQUE COLLATE NOCASE, region INTEGER);
CREATE TABLE sale(
    id INTEGER PRIMARY KEY,
    shop INTEGER REFERENCES shop ON DELETE CASCADE,
    day TEXT,
    amount REAL CHECK (amount IS NULL OR amount > -1e6)
);
CREATE TABLE audit(event TEXT, sale INTEGER, change REAL, PRIMARY KEY (event, sale)) WITHOUT ROWID;

-- Triggers
CREATE TRIGGER changed AFTER UPDATE OF amount ON sale WHEN new.amount <> old.amount
BEGIN INSERT OR REPLACE INTO audit VALUES ('changed', new.id, new.amount - old.amount); END;
CREATE TRIGGER removed BEFORE DELETE ON sale
BEGIN INSERT INTO audit VALUES ('removed', old.id, -old.amount); END;

WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 40)
INSERT INTO shop SELECT i, printf('Shop %c%02d', char(65 + i % 26), i), i % 5 FROM n;
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 20000)
INSERT INTO sale
SELECT i, 1 + i * 7919 % 37, date('2020-01-01', '+' || (i * 31 % 1461) || ' days'),
       CASE WHEN i % 97 THEN (i * 48271 % 100003) / 7.0 - 2000 END
FROM n;

-- Indexes
CREATE INDEX by_shop ON sale(shop, day DESC);
CREATE INDEX refunds ON sale(abs(amount)) WHERE amount < 0;
ANALYZE;
EXPLAIN QUERY PLAN SELECT * FROM sale WHERE shop = 3 AND day > '2023';
SELECT id, amount FROM sale WHERE amount < 0 AND abs(amount) < 3 ORDER BY abs(amount), id;

-- Joins
SELECT s.name, count(t.id), sum(t.amount), avg(t.amount), min(t.day)
FROM shop s LEFT JOIN sale t ON t.shop = s.id GROUP BY s.id ORDER BY 3 DESC NULLS FIRST, 1;
SELECT a.name, b.name FROM shop a FULL JOIN shop b ON a.id = b.id * 9 ORDER BY 1, 2;
SELECT region, group_concat(name, '/' ORDER BY name DESC) FROM shop
WHERE EXISTS (SELECT 1 FROM sale WHERE shop = shop.id AND amount > 12280) GROUP BY region;

UPDATE sale SET amount = amount * 1.1 WHERE id % 13 = 0;
DELETE FROM shop WHERE name LIKE 'shop c%';
SAVEPOINT attempt;
DELETE FROM sale WHERE id > 100;
ROLLBACK TO attempt;
RELEASE attempt;
SELECT event, count(*), total(change) FROM audit GROUP BY event;

-- Window functions
SELECT id, rank() OVER w, ntile(7) OVER w, percent_rank() OVER w, cume_dist() OVER w,
       lag(amount, 2) OVER w, avg(amount) OVER (w ROWS BETWEEN 3 PRECEDING AND 1 FOLLOWING)
FROM sale WHERE id % 331 = 0 WINDOW w AS (PARTITION BY shop % 3 ORDER BY day, id) ORDER BY id;

-- Floats and the edges of integers
SELECT 0.1 + 0.2, 1.0 / 3, 1e308 * 10, -1e308 * 10, 4.9e-324, 2.2250738585072014e-308, 0.0 / 0;
SELECT printf('%.17g %e %10.3f %,d %!.20g', 2.0 / 3, 123456.789, -0.0005, 1234567890123, 0.1);
SELECT round(2.5), round(-1.005, 2), CAST(1e19 AS INTEGER), CAST('12.5e2x' AS REAL), 7.5 % 2;
SELECT 9223372036854775807 + 1, -9223372036854775808 / -1, 1 << 63, -17 >> 2, -17 % 5;
SELECT 9007199254740993 = 9007199254740993.0, julianday('2000-02-29 12:34:56.789');

-- Text, blobs and JSON
SELECT hex(zeroblob(2) || 'é'), unicode('€'), substr('naïve', -3), quote(x'00ff'), instr('abc', 'c');
SELECT key, value, type FROM json_each('{"a": [1, 2.5e10], "b": null, "c": "\u00e9"}');

VACUUM;
PRAGMA integrity_check;
