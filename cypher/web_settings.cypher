// Whether the server speaks HTTP and HTTPS, and where.
SHOW SETTINGS YIELD name, value
WHERE name =~ 'server[.]https?[.](enabled|advertised_address)'
