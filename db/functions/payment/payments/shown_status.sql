create function payment.shown_status(paying payment.payment)
returns text
language plpgsql stable
as $$
begin
    return (
        select case
            when paying.status = 'CANCELLED' then case
                when paying.paid_amount is not null then 'RELEASED'
                when paying.cancel_reason = 'not_created' then 'UNAVAILABLE'
                when paying.cancel_reason = 'expired_on_confirmation' then 'UNPAID'
                else 'DECLINED'
            end
            when paying.status = 'HELD' then case when paying.wanted = 'RETURN' then 'RELEASING' else 'HELD' end
            when paying.status <> 'PAID' then case
                when paying.wanted <> 'HOLD' then 'UNPAID'
                when paying.status = 'NEW' then 'PREPARING'
                else 'PENDING'
            end
            when r.refunded >= paying.paid_amount then 'REFUNDED'
            when paying.wanted = 'RETURN' and r.has_failed then 'REFUND_DELAYED'
            when paying.wanted = 'RETURN' or r.is_under_way then 'REFUNDING'
            when r.refunded > 0 then 'PARTLY_REFUNDED'
            else 'PAID'
        end
        from (
            select sum(x.amount) filter (where x.status = 'SUCCEEDED'),
                bool_or(x.status = 'CANCELLED' and x.origin = 'AUTOMATIC'),
                bool_or(x.status in ('NEW', 'PENDING'))
            from payment.refund x where x.payment_id = paying.id
        ) r (refunded, has_failed, is_under_way)
    );
end;
$$;

comment on function payment.shown_status is 'Where a payment''s money is, in one word for people.';

grant execute on function payment.shown_status to vitrina_staff, vitrina_guest;
