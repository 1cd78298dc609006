create function iiko_import.is_full_import_due(applied_at timestamptz, zone text)
returns boolean
language sql stable
as $$
    select (applied_at at time zone z - at)::date < (now() at time zone z - at)::date
    from coalesce(zone, 'UTC') z, cast(platform.setting_value('full_import_at') as interval) at;
$$;

comment on function iiko_import.is_full_import_due is
'Whether the hour of the nightly pass has struck, in a time zone, since a menu was last parsed.';
