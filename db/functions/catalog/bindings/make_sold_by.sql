create function catalog.make_sold_by(weighing jsonb, own_min numeric, own_step numeric)
returns catalog.sold_by
language plpgsql immutable
as $$
declare
    step numeric := coalesce(own_step, gcd(own_min, 0.1), 0.1);
    portion numeric := coalesce((weighing ->> 'portion')::numeric, step);
begin
    -- The minimum is a whole number of steps, so any two quantities that may be ordered add up to a third.
    return case when weighing is not null then (
        weighing ->> 'unit', trim_scale(coalesce(own_min, ceil(portion / step) * step)), trim_scale(step)
    )::catalog.sold_by end;
end;
$$;

comment on function catalog.make_sold_by is
'The minimum and step of a weighed dish: those that staff gave its variant, or else the defaults.';

grant execute on function catalog.make_sold_by to vitrina_admin;
