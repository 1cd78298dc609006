create function notification.as_plain_text(name text)
returns text
language sql immutable
return regexp_replace(
    regexp_replace(
        case when length(name) > 80 then left(name, 79) || '…' else name end,
        '[\x01-\x20\x7f-\x9f\u2028-\u202e\u2066-\u2069]+', ' ', 'g'
    ),
    -- Messengers find links, mentions and commands even in plain text. A word joiner hides them.
    '([@/.])(?=[/A-Za-zА-яЁё])', '\1' || chr(8288), 'g'
);

comment on function notification.as_plain_text is 'Somebody''s text as one short line that cannot be tapped.';
