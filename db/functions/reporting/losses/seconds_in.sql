create function reporting.seconds_in(times tstzmultirange)
returns numeric
language sql immutable
as $$
    select coalesce(sum(extract(epoch from upper(t) - lower(t))), 0) from unnest(times) t;
$$;

comment on function reporting.seconds_in is 'How long some stretches of time are in all.';
