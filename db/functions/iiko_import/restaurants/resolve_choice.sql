create function iiko_import.resolve_choice(what text, typed text, current_id text, choices jsonb)
returns text
language plpgsql immutable
as $$
declare
    matching text[] := array(
        select c.key from jsonb_each_text(choices) c
        where typed is null or lower(btrim(typed)) in (lower(c.key), lower(c.value))
    );
    kind text := replace(what, ' ', '_');
    params jsonb := jsonb_build_object(
        'kind', platform.say('IIKO_KIND.' || kind), 'typed', typed,
        'option', replace(regexp_replace(what, ' (group|type)$', ''), ' ', '-'),
        'choices',
        (select string_agg(format('%s (%s)', c.key, c.value), ', ') from jsonb_each_text(choices) c)
    );
begin
    if typed is null and current_id is not null then
        return current_id;
    elsif cardinality(matching) = 1 then
        return matching[1];
    elsif choices is null then
        perform platform.refuse(422, 'NOTHING_TO_CHOOSE.not_listed', null, params);
    end if;
    perform platform.invalid(kind || '_id', case
        when matching = '{}' then 'CHOICE_NEEDED.no_match' else 'CHOICE_NEEDED.several'
    end, params);
    return null;
end;
$$;

comment on function iiko_import.resolve_choice is
'The id that a person named, by id or name; else the current one, or the only one.';
