create view iiko_import.import_summary as
select
    i.id,
    i.restaurant_id,
    r.slug,
    j.trigger,
    i.status,
    i.started_at,
    iiko_import.say_failure(i.error_code, i.error) as error,
    i.statistics ? 'unchanged' as is_unchanged,
    case
        when i.statistics ? 'unchanged' then 'unchanged.'
        else (
            select
                string_agg(part.name || ' ' || coalesce((
                    select string_agg(c.value || ' ' || c.key, ', ' order by c.key)
                    from jsonb_each_text(i.statistics -> part.name) as c
                    where c.value <> '0'
                ), 'none'), '; ') || '.'
            from unnest('{dishes,modifiers,links}'::text[]) as part (name)
        )
    end as summary
from iiko_import.import_run as i
inner join iiko_import.sync_run as j on i.sync_run_id = j.id
inner join restaurant.restaurant as r on i.restaurant_id = r.id;

comment on view iiko_import.import_summary is 'Each menu import with its counts in a sentence.';
