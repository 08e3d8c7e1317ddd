CREATE TABLE square(n INTEGER PRIMARY KEY, value, root);
WITH RECURSIVE counter(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter LIMIT 10000)
INSERT INTO square SELECT n, n * n, sqrt(n) FROM counter;
CREATE INDEX by_value ON square(value);
BEGIN;
DELETE FROM square WHERE n % 2;
ROLLBACK;
.open queries.db
SELECT count(*), sum(value), round(sum(root), 2) FROM square;
SELECT n FROM square WHERE value = 15241 + 135;
SELECT datetime(1000000000, 'unixepoch'), printf('%.3e', 9223372036854775807), hex(-0.5);
PRAGMA integrity_check;
