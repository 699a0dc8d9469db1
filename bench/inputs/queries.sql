-- Inserts, indexes, joins, sorting and text functions, on generated rows.
CREATE TABLE item(id INTEGER PRIMARY KEY, owner INTEGER, name TEXT, price REAL);
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100000)
INSERT INTO item
SELECT i, i * 7919 % 1000, printf('item-%x', i * 2654435761 % 1000003), i % 977 / 8.0 FROM n;
CREATE INDEX item_by_owner ON item(owner, price);
CREATE INDEX item_by_name ON item(name);
SELECT count(*), total(b.price) FROM item a JOIN item b ON b.id = a.owner * 97 + 1;
SELECT owner, count(*), avg(price) FROM item GROUP BY owner ORDER BY 3 DESC, 1 LIMIT 3;
SELECT count(*) FROM item WHERE name LIKE '%a_c%' OR upper(name) GLOB '*F0*';
SELECT max(running) FROM (SELECT sum(price) OVER (PARTITION BY owner ORDER BY id) running FROM item);
UPDATE item SET price = price * 1.5, name = name || '!' WHERE id % 3 = 0;
DELETE FROM item WHERE id % 5 = 0;
SELECT count(DISTINCT substr(name, 6, 3)), total(price) FROM item;
