create function pricing.random_code()
returns text
language sql volatile
-- Each sign of base64 stands for one of 32, without I, O, 0 and 1. The first is a letter, or a
-- spreadsheet would read some codes as numbers.
return chr(74 + get_byte(extensions.gen_random_bytes(1), 0) % 5) || translate(
    left(encode(extensions.gen_random_bytes(9), 'base64'), 9),
    'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/',
    repeat('ABCDEFGHJKLMNPQRSTUVWXYZ23456789', 2)
);

comment on function pricing.random_code is 'Ten signs that nobody can predict or misread.';
