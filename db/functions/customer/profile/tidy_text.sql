create function customer.tidy_text(typed text)
returns text
language sql immutable
return nullif(btrim(regexp_replace(
    regexp_replace(normalize(typed), '[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]', '', 'g'),
    '[[:space:][:cntrl:]\u00a0\u2007\u202f]+', ' ', 'g'
)), '');

comment on function customer.tidy_text is
'Typed or pasted text on one line, without the invisible marks that come along. Null if blank.';
