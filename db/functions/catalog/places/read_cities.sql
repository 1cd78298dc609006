create function catalog.read_cities(fields jsonb, field text)
returns text[]
language sql stable
as $$
    select array(
        select distinct coalesce(
            c.name,
            platform.invalid(field, 'INVALID_VALUE.no_such_city', jsonb_build_object('city', typed))::text
        )
        from jsonb_path_query(fields -> field, 'lax $[*] ? (@ != null)') entry
        cross join btrim(entry #>> '{}') typed
        left join catalog.city c on catalog.fold_text(c.name) = catalog.fold_text(typed)
        order by 1
    );
$$;

comment on function catalog.read_cities is 'The cities that a field lists, as the restaurants spell them.';

grant execute on function catalog.read_cities to vitrina_admin;
