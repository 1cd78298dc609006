create function storefront.feed_description(words text)
returns text
language sql immutable
as $$
    select storefront.feed_line(string_agg(s.sentence, ' ' order by s.place), 500)
    from regexp_split_to_table(
        regexp_replace(left(words, 2000), '</?[a-zA-Z][^<>]*>', ' ', 'g'), '\n|(?<=[.!?])\s'
    ) with ordinality s (sentence, place)
    where not storefront.has_sales_word(s.sentence)
        and s.sentence !~* '://|www\.|\w\.(ru|com|net|org|me|su|рф)\M'
        and s.sentence !~ '(\+\d|\m8)([ ()-]*\d){10}|\d{3}-\d\d-\d\d';
$$;

comment on function storefront.feed_description is
'A description without tags, and without each sentence that has a link, a phone or a sales word.';
