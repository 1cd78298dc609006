create function iiko_import.read_limits(restrictions jsonb)
returns table (min numeric, max numeric, by_default numeric, free numeric, problem text)
language sql immutable
as $$
    -- 999 is the most that iiko takes in an order, so a greater allowance means the same.
    select n.min, least(n.max, 999), n.by_default, least(n.free, 999),
        case
            when jsonb_typeof(restrictions) not in ('object', 'null')
                or restrictions @? 'strict $.* ? (@.type() != "number" && @.type() != "null")'
                or least(n.min, n.max, n.by_default, n.free) < 0
                or greatest(n.min, n.by_default) > 999
            then 'INVALID_LIMITS'
        end
    from (
        select round(coalesce(iiko_import.json_number(restrictions -> 'min'), 0), 3) as min,
            round(coalesce(iiko_import.json_number(restrictions -> 'max'), 0), 3) as max,
            round(coalesce(iiko_import.json_number(restrictions -> 'default'), 0), 3) as by_default,
            round(coalesce(iiko_import.json_number(restrictions -> 'free'), 0), 3) as free
        offset 0
    ) n;
$$;

comment on function iiko_import.read_limits is 'Quantity limits from iiko; an absent one is 0.';
