create function catalog.read_days_and_places(fields jsonb)
returns jsonb
language sql stable
as $$
    select fields || coalesce(jsonb_object_agg(field, case
        when field ~ 'cities$' then to_jsonb(catalog.read_cities(fields, field))
        when field ~ 'group_ids$' then to_jsonb(array(
            select unnest(catalog.read_ids(fields, field, 'catalog.restaurant_group')) order by 1
        ))
        else to_jsonb(catalog.read_day(field, fields ->> field))
    end), '{}')
    from jsonb_object_keys(fields) field
    where field ~ '^on_sale_|(only|hidden)_in_';
$$;

comment on function catalog.read_days_and_places is
'A product''s fields, with those that say when and where it is sold as they are stored.';

grant execute on function catalog.read_days_and_places to vitrina_admin;
