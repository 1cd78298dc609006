create function storefront.feed_line(words text, max_length integer)
returns text
language sql immutable
as $$
    select case when length(line) <= max_length then line
        else regexp_replace(left(line, max_length - 1), '[ ,;:.]+\S{0,15}$', '') || '…' end
    -- XML cannot hold most of these even when escaped, and 2GIS wants one line.
    from btrim(regexp_replace(words, '[\s\u0001-\u001f\u007f-\u00a0\u2028\u2029\ufffe\uffff]+', ' ', 'g')) line;
$$;

comment on function storefront.feed_line is 'Text as one line with no control characters, cut between words.';
