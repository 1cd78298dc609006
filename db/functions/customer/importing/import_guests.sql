create function customer.import_guests(saved json, month_first boolean default null)
returns table (line integer, outcome text, problem text)
language plpgsql
as $$
declare
    judged customer.guest_row[] := array(select j from customer.judge_guest_rows(saved, month_first) j);
begin
    -- Taken only now, after the slow part: an account deleted meanwhile must not come back.
    perform pg_advisory_xact_lock(hashtextextended('guest deletion', 0));
    perform platform.record_action(
        'IMPORT', 'customer.customer', '',
        jsonb_build_object('rows', jsonb_build_object('before', null, 'after', cardinality(judged)))
    );
    return query
    with numbered as (
        select j as guest, j.line, j.phone, j.problem, first_value(j.line) over same_phone as first_line,
            (j.name, j.email, j.birthday)::text
                = first_value((j.name, j.email, j.birthday)::text) over same_phone as is_alike
        from unnest(judged) j window same_phone as (partition by j.phone order by j.line)
    )
    select n.line,
        coalesce(m.outcome, case when n.phone is not null and n.is_alike then 'REPEATED' else 'REJECTED' end),
        case
            when m.outcome = 'DELETED' then null
            when n.phone is null or n.is_alike then n.problem
            else platform.say('GUEST_ROW.same_phone', jsonb_build_object('line', n.first_line))
        end
    from numbered n
    left join customer.merge_guests(array(
        select f.guest from numbered f where f.phone is not null and f.line = f.first_line
    )) m on m.line = n.line
    order by n.line;
end;
$$;

comment on function customer.import_guests is 'Imports a file''s rows, and says what became of each.';
