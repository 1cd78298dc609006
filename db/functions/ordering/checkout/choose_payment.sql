create function ordering.choose_payment(offered jsonb, chosen uuid)
returns jsonb
language plpgsql stable
as $$
declare
    -- A client that names none knows nothing of paying online.
    fitting jsonb[] := array(
        select p from jsonb_array_elements(offered) p
        where coalesce((p ->> 'id')::uuid = chosen, p ->> 'kind' <> 'ONLINE' or jsonb_array_length(offered) = 1)
    );
begin
    if cardinality(fitting) <> 1 then
        perform platform.invalid(
            'payment_type_id',
            case when chosen is null then 'REQUIRED.payment_type' else 'PAYMENT_UNAVAILABLE.payment_type' end
        );
    end if;
    return fitting[1];
end;
$$;

comment on function ordering.choose_payment is 'The chosen way to pay, or the only one.';
