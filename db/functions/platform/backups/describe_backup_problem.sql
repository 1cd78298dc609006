create function platform.describe_backup_problem(language text default null)
returns table (place text, code text, message text)
language sql stable
as $$
    select b.place, case when b.is_overdue then 'BACKUP_OVERDUE' else 'BACKUP_FAILED' end, concat_ws(
        ' ',
        case
            when b.taken_at is null then platform.say('BACKUP_OVERDUE.never', null, language)
            when b.is_overdue then platform.say(
                'BACKUP_OVERDUE.old', jsonb_build_object('hours', floor(extract(epoch from b.age) / 3600)), language
            )
        end,
        case when b.error is not null
            then platform.say('BACKUP_FAILED.last', jsonb_build_object('cause', b.error), language)
        end
    )
    from platform.backup_health b
    where b.is_overdue or b.error is not null;
$$;

comment on function platform.describe_backup_problem is
'A row while the last backup is too old, or the last attempt failed.';

grant execute on function platform.describe_backup_problem to vitrina_admin;
