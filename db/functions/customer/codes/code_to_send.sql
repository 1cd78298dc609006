create view customer.code_to_send as
select
    c.id as code_id,
    c.phone,
    c.text,
    c.expires_at
from customer.login_code as c
where c.phone is not null and c.expires_at > now();

comment on view customer.code_to_send is 'The SMS of each code that still works.';
