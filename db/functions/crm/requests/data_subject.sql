create type crm.data_subject as (
    phone_hash bytea,
    guest_ids bigint [],
    session_ids uuid [],
    order_ids bigint [],
    payment_ids bigint []
);

comment on type crm.data_subject is 'The keys under which anything about one person may be held.';

create function crm.find_data_subject(mobile text)
returns crm.data_subject
language plpgsql stable
as $$
declare
    who crm.data_subject;
begin
    who.phone_hash := customer.known_hash(mobile);
    -- An account that has moved from this phone to another may be somebody else's by now.
    who.guest_ids := array(
        select c.id from customer.customer c where c.phone = mobile
        union
        select c.id from customer.customer c where c.deleted_at is not null and c.id in (
            select f.customer_id from customer.former_account f where f.phone_hash = who.phone_hash
            union
            select k.customer_id from customer.consent k
            where k.phone_hash = who.phone_hash and k.occasion = 'ACCOUNT_DELETED'
        )
    );
    who.session_ids := array(select s.id from customer.session s where s.customer_id = any(who.guest_ids));
    who.order_ids := array(
        select o.id from ordering."order" o where o.customer_id = any(who.guest_ids)
        union
        select p.order_id from pricing.purchase p
        where p.phone_hash = who.phone_hash and p.customer_id is null and p.order_id is not null
    );
    who.payment_ids := array(select p.id from payment.payment p where p.order_id = any(who.order_ids));
    return who;
end;
$$;

comment on function crm.find_data_subject is 'The account that has a phone, and those deleted under it.';
