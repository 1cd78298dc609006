create function ordering.street_words(name text)
returns text[]
language plpgsql immutable
as $$
begin
    return array(
        select distinct case word
            when 'пр' then 'проспект' when 'просп' then 'проспект' when 'пер' then 'переулок'
            when 'бул' then 'бульвар' when 'наб' then 'набережная' when 'пл' then 'площадь'
            when 'ш' then 'шоссе' when 'мкр' then 'микрорайон' else word
        end
        from string_to_table(
            regexp_replace(regexp_replace(catalog.fold_text(name), '\mпр к?т\M', 'пр'), '\mб р\M', 'бул'), ' '
        ) word
        where word not in ('ул', 'улица', 'г', 'город')
        order by 1
    );
end;
$$;

comment on function ordering.street_words is
'The words of a street''s or city''s name, whatever their order, case or abbreviation.';
