-- An anonymous caller needs it only to be told of a wrong argument.
grant usage on schema platform to vitrina_anon, vitrina_staff;

grant select on platform.audit_log to vitrina_admin;
grant select on platform.setting, platform.heartbeat to vitrina_staff;
create policy staff_read on platform.audit_log for select to vitrina_admin
using ((select platform.may('audit.read')));
create policy staff_read on platform.setting for select to vitrina_staff using (true);
create policy staff_read on platform.heartbeat for select to vitrina_staff using (true);

grant select on platform.set_aside_message, platform.disk, platform.backup_state to vitrina_admin;
create policy staff_read on platform.set_aside_message for select to vitrina_admin
using ((select platform.may('settings.read')));
create policy staff_read on platform.backup_state for select to vitrina_admin
using ((select platform.may('settings.read')));
create policy staff_read on platform.disk for select to vitrina_admin
using ((select platform.may('settings.read')));

-- The definer functions run as vitrina_owner, which owns all that they use but these.
grant execute on function
extensions.crypt, extensions.gen_random_bytes, extensions.gen_salt(text, integer),
extensions.hmac(text, text, text), extensions.levenshtein(text, text),
extensions.pgp_sym_decrypt(bytea, text), extensions.pgp_sym_encrypt(text, text, text)
to vitrina_owner;
