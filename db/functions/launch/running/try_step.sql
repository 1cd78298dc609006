create function launch.try_step(of_launch bigint, is_forced boolean default false)
returns text
language plpgsql
as $$
begin
    perform launch.take_step(of_launch, is_forced);
    return null;
exception when others then
    -- A deadlock, a full disk and the like pass, so the event is tried again.
    if sqlstate ~ '^(40|5)' then
        raise;
    elsif sqlstate !~ '^PT' then
        raise warning 'Launch % cannot be applied: %', of_launch, sqlerrm;
    end if;
    return case when sqlerrm ~ '^CONFLICT' then 'CONFLICT' else 'REFUSED' end;
end;
$$;

comment on function launch.try_step is 'Takes a launch''s next step, or changes nothing and says why not.';
