create function customer.judge_guest_rows(saved json, month_first boolean)
returns setof customer.guest_row
language sql stable
as $$
    with cells as materialized (
        select r.line, r.is_too_wide, customer.cell_text(r.phone) as phone,
            nullif(concat_ws(' ', customer.cell_text(r.name), customer.cell_text(r.surname)), '') as name,
            platform.clean_email(customer.cell_text(r.email)) as email,
            customer.cell_text(r.birthday) as birthday, customer.cell_text(r.registered) as registered
        from json_to_recordset(saved) r (
            line integer, is_too_wide boolean, phone text, name text, surname text, email text,
            birthday text, registered text
        )
    ),
    habits as materialized (
        select customer.served_phones() as served,
            (select max(length(substring(c.phone from '^\d[.,](\d+)[eE]'))) + 1 from cells c) as digits_kept,
            coalesce(month_first, (
                select case when bool_or(n[1]::integer > 12) <> bool_or(n[2]::integer > 12)
                    then bool_or(n[2]::integer > 12) end
                from cells c, unnest(array[c.birthday, c.registered]) day,
                    regexp_matches(day, '^(\d\d?)[/-](\d\d?)[/-]') n
            )) as is_month_first
    ),
    parsed as materialized (
        select c.*, customer.cell_phone(c.phone, h.digits_kept) as mobile, h.served,
            customer.cell_date('birthday', c.birthday, h.is_month_first) as born,
            customer.cell_date('registered', c.registered, h.is_month_first) as joined,
            platform.say(customer.field_problem('name', c.name, null)) as bad_name,
            platform.say(customer.field_problem('email', c.email, null)) as bad_email
        from cells c, habits h
    )
    select p.line, case when refusal is null then p.mobile end,
        case when p.bad_name is null then p.name end, case when p.bad_email is null then p.email end,
        (p.born).day, (p.joined).day,
        case when refusal is not null then platform.say(refusal)
            when coalesce(p.bad_name, p.bad_email, (p.born).problem, (p.joined).problem) is not null then (
                select string_agg(platform.say(bad.reason, jsonb_build_object('problem', bad.problem)), ' ')
                from (values
                    ('GUEST_ROW.name', p.bad_name), ('GUEST_ROW.email', p.bad_email),
                    ('GUEST_ROW.birthday', (p.born).problem), ('GUEST_ROW.registered', (p.joined).problem)
                ) bad (reason, problem)
                where bad.problem is not null
            )
        end
    from parsed p cross join lateral (select case
        when p.is_too_wide then 'GUEST_ROW.too_wide'
        when p.phone is null then 'GUEST_ROW.no_phone'
        when p.mobile is null and p.phone ~* '^\d[.,\d]*e\+?\d+$' then 'GUEST_ROW.rounded_phone'
        when p.mobile is null then 'GUEST_ROW.not_a_phone'
        when p.mobile !~ p.served then 'GUEST_ROW.unserved_phone'
    end) r (refusal);
$$;

comment on function customer.judge_guest_rows is
'Reads a file''s rows. A bad phone rejects its row, and any other bad cell is left out of it.';
