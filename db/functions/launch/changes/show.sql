create function launch.show(of_launch bigint, decisions jsonb, skipped integer)
returns jsonb
language plpgsql security definer
set search_path = ''
as $$
declare
    shown jsonb;
begin
    perform launch.lock_launch(of_launch, '{DRAFT,SCHEDULED,LIVE,ENDED}');
    begin
        perform launch.play_earlier_steps(of_launch);
        shown := catalog.show_changes(launch.changes_of(of_launch), decisions, coalesce(skipped, 0));
        raise sqlstate 'VL000';
    exception when sqlstate 'VL000' then
        return shown;
    end;
end;
$$;

comment on function launch.show is
'What a launch''s next step would do, and meet, once the launches that come before it have run.';

grant execute on function launch.show to vitrina_admin;
