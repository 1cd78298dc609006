create type launch.launch_fields as (name platform.label, starts_at text, ends_at text);
create domain launch.launch_fields_json as jsonb;

comment on type launch.launch_fields is
'A time without an offset is by the clock that most restaurants keep, and an end without a time '
'includes its day.';
