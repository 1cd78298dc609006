create function catalog.rehearse_steps(steps catalog.change[])
returns jsonb
language plpgsql
as $$
declare
    error text;
begin
    perform catalog.write_steps(steps);
    raise sqlstate 'VR000';
exception
    when sqlstate 'VR000' then
        return null;
    when sqlstate 'PT409' or sqlstate 'PT422' then
        get stacked diagnostics error = pg_exception_hint;
        return error::jsonb;
end;
$$;

comment on function catalog.rehearse_steps is
'The error that writing these steps would meet, or null. Nothing stays.';
