create function iiko_import.resolve_choice(what text, typed text, current_id text, choices jsonb)
returns text
language plpgsql immutable
as $$
declare
    matching text[] := array(
        select c.key from jsonb_each_text(choices) c
        where typed is null or lower(btrim(typed)) in (lower(c.key), lower(c.value))
    );
    option_name text := replace(regexp_replace(what, ' (group|type)$', ''), ' ', '-');
begin
    if typed is null and current_id is not null then
        return current_id;
    elsif cardinality(matching) = 1 then
        return matching[1];
    elsif choices is null then
        raise sqlstate 'PT422' using message = 'NOTHING_TO_CHOOSE',
            detail = format('iiko lists no %s for this restaurant.', what),
            hint = 'Attach one to the key in iikoWeb, then run `vitrina refresh CONNECTION`.';
    end if;
    raise sqlstate 'PT422' using message = format('CHOICE_NEEDED %s_id', replace(what, ' ', '_')),
        detail = case when cardinality(matching) = 0 then format('iiko lists no %s "%s".', what, typed)
            else format('There is more than one %s.', what) end,
        hint = format('Give --%s one of: %s.', option_name, (
            select string_agg(format('%s (%s)', c.key, c.value), ', ') from jsonb_each_text(choices) c
        ));
end;
$$;

comment on function iiko_import.resolve_choice is
'The id that a person named, by id or name; else the current one, or the only one.';
