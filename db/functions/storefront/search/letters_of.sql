create function storefront.letters_of(word text)
returns bigint
language plpgsql immutable
as $$
begin
    return (select bit_or(1::bigint << ascii(letter) % 64) from string_to_table(word, null) letter);
end;
$$;

comment on function storefront.letters_of is
'A bit for each letter of a word. Comparing these rules out most words far sooner than an edit distance.';
