create function payment.adopt_secret(entity_id bigint)
returns void
language plpgsql
as $$
declare
    entered franchise.service_secret := (
        select s from franchise.service_secret s
        where (s.legal_entity_id, s.service) = (entity_id, 'YOOKASSA')
    );
    entered_account text := platform.decrypt(entered.account);
    adopted_id bigint;
begin
    update payment.shop s set retired_at = now()
    where s.legal_entity_id = entity_id and s.retired_at is null
        and s.account is distinct from entered_account;
    if entered_account is null then
        return;
    end if;

    insert into payment.shop (legal_entity_id, account, secret)
    values (entity_id, entered_account, entered.secret)
    on conflict (legal_entity_id, account) do update
    set secret = excluded.secret, retired_at = null, asked_at = null, is_refused = false
    returning id into adopted_id;
    -- An answer that is on its way is about the former secret.
    delete from payment.call c where (c.shop_id, c.kind) = (adopted_id, 'ME');
    perform payment.request('ME', adopted_id, '/me');
end;
$$;

comment on function payment.adopt_secret is
'Makes a legal entity''s secret its current shop. The former shop keeps its own, for its payments.';
