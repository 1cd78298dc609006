create function ordering.refuse_cancel(sent ordering."order")
returns void
language plpgsql stable
as $$
declare
    progress text := ordering.shown_status(sent);
begin
    -- A second tap is no error, and an order in doubt is withdrawn anyway if it turns up.
    if progress in ('CANCELLING', 'CANCELLED', 'UNCONFIRMED') then
        return;
    end if;
    perform platform.refuse(409, case
        when progress in ('COMPLETED', 'FAILED') or not ordering.is_followed(sent) then 'CANNOT_CANCEL.ended'
        when progress in ('RECEIVED', 'ACCEPTED') then 'CANNOT_CANCEL.till_refuses'
        else 'CANNOT_CANCEL.cooking'
    end, null, restaurant.phone_param(sent.restaurant_id), jsonb_build_object('progress', progress));
end;
$$;

comment on function ordering.refuse_cancel is 'Says why an order cannot be cancelled, unless it need not be.';
