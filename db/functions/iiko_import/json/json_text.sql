create function iiko_import.json_text(value jsonb)
returns text
language sql immutable
return case
    when jsonb_typeof(value) in ('string', 'number')
        then nullif(btrim(normalize(replace(value #>> '{}', e'\u2400', '')), e' \t\r\n\u00a0'), '')
end;

comment on function iiko_import.json_text is
'Text from iiko, trimmed and in NFC, or null. jsonb cannot hold NUL, so the worker sends U+2400 for it.';
