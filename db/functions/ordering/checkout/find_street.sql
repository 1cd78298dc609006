create function ordering.find_street(
    of_restaurant bigint, typed_city text, typed_street text, is_located boolean default false
)
returns iiko_import.street
language plpgsql stable
as $$
declare
    city_words text[] := ordering.street_words(typed_city);
    street_words text[] := ordering.street_words(typed_street);
    -- Reading every name into words would take ten times as long as looking for one of them first.
    clue text := (
        -- A whole word, since nearly every name has the letter «а» in it.
        select '(?<![[:alnum:]])' || replace(w, '+', '\+') || '(?![[:alnum:]])' from unnest(street_words) w
        where w not in ('проспект', 'переулок', 'бульвар', 'набережная', 'площадь', 'шоссе', 'микрорайон')
        order by length(w) desc limit 1
    );
    matches iiko_import.street[] := array(
        select s from iiko_import.street s, ordering.street_words(s.name) words
        where s.restaurant_id = of_restaurant and street_words <> '{}'
            and (clue is null or replace(lower(s.name), 'ё', 'е') ~ clue)
            and words @> street_words and ordering.street_words(s.city) @> city_words
        -- "Ленина" is the street of that name, if there is one, and not its avenue or lane.
        order by words = street_words desc, ordering.street_words(s.city) = city_words desc
        fetch first row with ties
    );
begin
    if cardinality(matches) > 1 and exists (
        select from unnest(matches) m where (m.city, m.name) <> (matches[1].city, matches[1].name)
    ) then
        perform platform.refuse(
            422, 'AMBIGUOUS_STREET.choose', 'address.street',
            details => (
                select jsonb_agg(jsonb_build_object('city', m.city, 'street', m.name) order by m.city, m.name)
                from unnest(matches[:20]) m
            )
        );
    -- iiko takes any street by its name and city, and a position shows that it is no slip of the pen.
    elsif matches = '{}' and not (is_located and typed_city is not null)
        and exists (select from iiko_import.street s where s.restaurant_id = of_restaurant)
        and not exists (
            select from iiko_import.order_terms t, unnest(t.other_cities) city
            where t.restaurant_id = of_restaurant and ordering.street_words(city) = city_words
        ) then
        perform platform.invalid('address.street', 'UNKNOWN_STREET.unlisted');
    end if;
    return matches[1];
end;
$$;

comment on function ordering.find_street is
'A street of iiko''s directory. Null if none is kept for the city, or it lacks that of a located house.';
