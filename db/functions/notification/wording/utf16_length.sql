create function notification.utf16_length(letter_text text)
returns integer
language sql immutable
return length(regexp_replace(letter_text, '[\U00010000-\U0010FFFF]', '..', 'g'));

comment on function notification.utf16_length is 'Length in UTF-16 units, in which an emoji counts as two.';
