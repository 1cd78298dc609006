\ir ../support.psql

create table t.module (name, layer) as
values
('platform', 1), ('franchise', 2), ('media', 2), ('restaurant', 3), ('iam', 4), ('customer', 4),
('iiko_import', 5),
('catalog', 6), ('storefront', 7), ('pricing', 8), ('payment', 9), ('ordering', 10),
('launch', 11), ('notification', 12), ('reporting', 12), ('crm', 13),
('api_storefront', 14), ('api_admin', 14), ('api_franchise', 14), ('api_service', 14), ('api_guest', 14);

create table t.api_role (name) as
values ('vitrina_anon'), ('vitrina_guest'), ('vitrina_admin'), ('vitrina_franchise');

create view t.routine as
select
    p.*,
    m.name as module
from pg_proc as p inner join t.module as m on p.pronamespace = m.name::regnamespace;

create view t.relation as
select
    c.*,
    m.name as module
from pg_class as c inner join t.module as m on c.relnamespace = m.name::regnamespace;

create view t.source (module, object, body) as
select
    module,
    oid::regproc::text as object,
    pg_get_functiondef(oid) as body
from t.routine
union all
select
    module,
    oid::regclass::text as object,
    pg_get_viewdef(oid) as body
from t.relation
where relkind = 'v'
union all
select
    r.module,
    k.conname,
    pg_get_constraintdef(k.oid) as body
from t.relation as r inner join pg_constraint as k on r.oid = k.conrelid;

select set_eq(
    $$select nspname::text from pg_namespace where nspname !~ '^(pg_|information_schema$)'
      and nspname not in ('public', 'extensions', 'migration', 'pgmq', 'cron', 't')$$,
    'select name from t.module',
    'every schema has its place among the modules'
);

select is_empty(
    $$select s.object, used.name from t.source s join t.module own on own.name = s.module
      join t.module used on used.layer >= own.layer and used.name <> own.name
      where s.body ~ ('\m' || used.name || '\.[a-z]')
          -- Permissions are named after what they guard, and events are how a module talks back.
          and s.object not in ('iam.permission', 'platform.subscription')
          and s.object not like 'platform.changeable\_%'$$,
    'a module uses only those in earlier layers'
);

select is_empty(
    $$select s.object, r.relname from t.source s
      join t.relation r on r.module = 'iiko_import' and r.relkind = 'r'
      where s.module in ('catalog', 'storefront') and s.body ~ ('iiko_import\.' || r.relname || '\M')$$,
    'the catalog and the storefront read imports through views, and have no foreign key to them'
);

select bag_eq(
    'select topic, handler from platform.subscription',
    $$select substr(proname, 4) collate "default", oid::regproc::text from t.routine
      where proname like 'on\_%' and oidvectortypes(proargtypes) in ('', 'jsonb')$$,
    'the declared subscribers are the functions named on_<topic>'
);

select is_empty(
    $$select s.object, m[1] from t.source s, regexp_matches(
          s.body, '(?:platform\.publish|platform\.broadcast|announce_to_all)\(\s*''(\w+)''', 'g'
      ) m
      where m[1] not in (select topic from platform.subscription)$$,
    'every topic that a function names is declared'
);

select is_empty(
    $$select relname from t.relation where module like 'api\_%' and relkind in ('r', 'p', 'm')$$,
    'exposed schemas hold no tables'
);

select is_empty(
    $$select oid::regproc from t.routine
      where prosecdef and 'search_path=""' = any(proconfig) is not true$$,
    'every security definer function pins its search path'
);

select is_empty(
    $$select oid::regproc from pg_proc
      where (oid in (select oid from t.routine) or pronamespace = 'pgmq'::regnamespace)
          and has_function_privilege('public', oid, 'execute')$$,
    'nothing is executable by everybody'
);

select is_empty(
    $$select name from t.module
      where name !~ '^(api_|iam|platform)' and has_schema_privilege('vitrina_anon', name, 'usage')
      union all
      select oid::regproc::text from t.routine
      where module in ('iam', 'platform')
          and proname not in (
              'authenticate', 'check_request', 'describe_type', 'invalid', 'make_error', 'refuse', 'say'
          )
          and has_function_privilege('vitrina_anon', oid, 'execute')
      union all
      select relname from t.relation
      where relkind in ('r', 'v') and module <> 'api_storefront'
          and has_any_column_privilege('vitrina_anon', oid, 'select')$$,
    'an anonymous caller sees only exposed schemas, and what signing in needs'
);

select is_empty(
    $$select r.relname, a.name from t.relation r, t.api_role a
      where r.relkind in ('r', 'v') and (r.relkind = 'v' or a.name = 'vitrina_anon')
          and (has_any_column_privilege(a.name, r.oid, 'insert, update')
              or has_table_privilege(a.name, r.oid, 'delete, truncate'))$$,
    'no caller writes to a view, and an anonymous one writes to nothing'
);

select is_empty(
    $$select oid::regclass from t.relation where relkind in ('r', 'p') and not relrowsecurity$$,
    'every table has row security'
);

select is_empty(
    $$select rolname from pg_roles
      where (rolname in (select name from t.api_role) or rolname = 'vitrina_authenticator')
          and (rolsuper or rolbypassrls or oid in (select relowner from t.relation))$$,
    'no role of the API is above row security'
);

select is_empty(
    $$select oid::regproc::text from t.routine where proowner <> 'vitrina_owner'::regrole
      union all
      select oid::regclass::text from t.relation where relkind <> 'c' and relowner <> 'vitrina_owner'::regrole
          and oid not in (select indexrelid from pg_index)$$,
    'every function, view and table belongs to vitrina_owner, so no definer runs as a superuser'
);

select results_eq(
    $$select rolname::text collate "default",
          rolsuper or rolcanlogin or rolcreaterole or rolcreatedb or rolreplication or rolbypassrls
      from pg_roles where pg_has_role('vitrina_owner', oid, 'member') order by 1$$,
    $$values ('pg_read_all_stats', false), ('vitrina_owner', false)$$,
    'the owner cannot log in, and can do nothing to the server but read its statistics'
);

select ok(
    not pg_has_role('vitrina_authenticator', 'vitrina_owner', 'member'), 'no token can name the owner'
);

select is_empty(
    $$select s.object, m[1] from t.source s, regexp_matches(s.body, '\mextensions\.(\w+)\(', 'g') m
      where not exists (
          select from pg_proc p
          where p.pronamespace = 'extensions'::regnamespace and p.proname = m[1]
              and has_function_privilege('vitrina_owner', p.oid, 'execute')
      )$$,
    'the owner may call each extension''s function that the code names'
);

select set_eq(
    $$select r.oid::regclass::text from t.relation r, t.api_role a
      where r.relkind in ('v', 'm') and a.name <> 'vitrina_anon'
          and has_any_column_privilege(a.name, r.oid, 'select')
          and 'security_invoker=true' = any(r.reloptions) is not true$$,
    array['restaurant.public_restaurant'],
    'every view that staff can read is security_invoker, the public restaurants aside'
);

select set_eq(
    $$select oid::regproc::text from t.routine where prosecdef$$,
    array[
        'api_storefront.delivery', 'api_guest.check_delivery', 'ordering.try_address',
        'platform.check_request', 'platform.make_error', 'platform.say',
        'api_admin.login', 'api_admin.logout', 'api_admin.redeem_link', 'api_admin.refresh',
        'api_franchise.login', 'api_franchise.logout', 'api_franchise.redeem_link', 'api_franchise.refresh',
        'api_admin.check_link', 'api_franchise.check_link', 'iam.has_live_link',
        'iiko_import.clear_closed_restaurant', 'notification.settle_incident_notices',
        'api_guest.login', 'api_guest.logout', 'api_guest.refresh', 'api_guest.request_code',
        'customer.current_guest_id', 'customer.delete_account', 'customer.suggest_names',
        'customer.update_profile',
        'crm.find_guest', 'crm.show_guest', 'crm.show_consents', 'crm.block_phone', 'crm.unblock_phone',
        'crm.export_guest_data', 'crm.erase_guest', 'crm.request_count', 'crm.request_export',
        'crm.take_export', 'crm.audit_phone',
        'api_guest.allow_advertising', 'api_guest.refuse_advertising', 'api_guest.change_phone',
        'api_guest.save_address', 'api_guest.suggest_addresses', 'api_storefront.pickups',
        'api_service.iiko_webhook', 'api_service.metrics', 'api_service.openapi', 'api_storefront.menu',
        'api_storefront.product', 'api_storefront.quote', 'api_storefront.search',
        'catalog.begin_edit', 'catalog.excuse_blockers', 'catalog.finish_edit', 'catalog.guard_product',
        'catalog.note_blockers',
        'catalog.restore_refused_item',
        'catalog.keep_former_page_slug', 'catalog.guard_logo', 'api_service.site_file',
        'api_storefront.seo', 'api_storefront.site',
        'catalog.apply_sheets', 'catalog.attach_pictures_by_name', 'catalog.export_sheets',
        'catalog.judge_sheets', 'customer.import_uploaded_guests', 'platform.open_spreadsheet',
        'platform.queue_spreadsheet',
        'catalog.apply_changes', 'catalog.logged_changes', 'catalog.plan_changes', 'catalog.show_changes',
        'catalog.keep_for_history', 'catalog.changes_to_undo', 'catalog.changes_back_to', 'catalog.take_back',
        'catalog.list_edits', 'api_storefront.preview',
        'launch.add_changes', 'launch.decide', 'launch.delete_launch', 'launch.enter',
        'launch.keep_versions', 'launch.list_fresh_versions', 'launch.make_link', 'launch.revoke_link',
        'launch.is_undone', 'launch.save', 'launch.set_status', 'launch.show',
        'franchise.drop_connection', 'iiko_import.request_webhooks', 'platform.refuse_absent',
        'franchise.request_secret_test', 'franchise.set_service_secret',
        'iam.authenticate', 'iam.change_password', 'iam.delete_role', 'iam.invite', 'iam.issue_link',
        'iam.save_role', 'iam.update_staff',
        'iiko_import.accept_held_import', 'iiko_import.activate_restaurant', 'iiko_import.audit_request',
        'iiko_import.configure_connection', 'iiko_import.request_sync', 'iiko_import.set_menu',
        'iiko_import.set_key', 'iiko_import.set_terminal_group',
        'api_service.yookassa_webhook', 'payment.follow_secret', 'ordering.pay_order',
        'payment.configure_receipts', 'payment.dismiss', 'payment.make_refund', 'payment.reconcile_now',
        'payment.resend_closing',
        'ordering.decide_payment',
        'media.queue_file', 'media.receive_upload', 'media.uploaded_name',
        'notification.invite_chat', 'notification.send_test',
        'api_storefront.feed', 'storefront.report_feed',
        'notification.issue_secret', 'notification.save_receiver', 'notification.test_receiver',
        'ordering.configure', 'ordering.pause', 'ordering.place_order', 'ordering.terms',
        'api_storefront.slots', 'ordering.cancel_as_guest', 'ordering.cancel_as_staff',
        'ordering.find_orders', 'ordering.start_till_check', 'restaurant.keep_former_slug',
        'platform.audit_members', 'platform.audit_row', 'platform.publish', 'platform.retry_set_aside',
        'platform.set_setting', 'storefront.explain', 'storefront.list_iiko_details',
        'storefront.preview_menu', 'storefront.preview_product', 'storefront.preview_search',
        'storefront.list_product_statuses',
        'api_service.count_wrong_guess', 'ordering.quote_for_guest', 'ordering.try_promotions',
        'pricing.choose_discount_type', 'pricing.delete_codes', 'pricing.delete_promotion',
        'pricing.export_codes', 'pricing.list_subjects', 'pricing.make_codes', 'pricing.save_promotion',
        'reporting.report', 'reporting.summarize', 'reporting.uncounted_days',
        'ordering.list_dish_choices', 'ordering.preview_quote'
    ],
    'only the listed functions run past row security'
);

select is_empty(
    $$select r.relname, c.attname, a.name
      from t.relation r join pg_attribute c on c.attrelid = r.oid, t.api_role a
      where r.relkind in ('r', 'v') and not c.attisdropped
          and (c.atttypid = 'platform.secret'::regtype or c.attname ~ '(password|token|email|phone|code)_hash$')
          and has_column_privilege(a.name, r.oid, c.attnum, 'select')
      union all
      select p.proname, null, a.name from t.routine p, t.api_role a
      where p.oid in (
          'platform.decrypt'::regproc, 'platform.master_key'::regproc, 'platform.sign_jwt'::regproc
      )
          and has_function_privilege(a.name, p.oid, 'execute')$$,
    'no role of the API reads a secret or the hash of one'
);

select set_eq(
    $$select r.oid::regclass::text from t.relation r
      where r.relkind = 'r' and r.relname not like 'drafted\_%'
          and (r.module not in ('iiko_import', 'storefront') or exists (
              select from t.api_role a where has_any_column_privilege(a.name, r.oid, 'insert, update')
                  or has_table_privilege(a.name, r.oid, 'delete')
          ))
          -- 4, 8 and 16 are the bits of insert, delete and update.
          and 28 is distinct from (
              select bit_or(g.tgtype) & 28 from pg_trigger g
              where g.tgrelid = r.oid
                  and g.tgfoid in ('platform.audit_row'::regproc, 'platform.audit_members'::regproc)
          )$$,
    array[
        'catalog.baseline', 'catalog.former_slug', 'catalog.incident_restaurant', 'catalog.open_edit',
        'catalog.sold_price', 'catalog.checked_description', 'catalog.oddity_list',
        'catalog.pending_review', 'catalog.product_revision', 'catalog.variant_binding',
        'catalog.former_source', 'restaurant.former_slug', 'catalog.former_page_slug',
        'catalog.exported_row', 'platform.spreadsheet',
        -- Guests' own data, which the log could never forget.
        'customer.customer', 'customer.deleted_phone', 'customer.hash_key', 'customer.login_code',
        'customer.consent', 'customer.booked_sms', 'customer.block',
        'crm.segment_count', 'crm.segment_export',
        'customer.former_account', 'customer.name_lookup', 'customer.saved_address', 'customer.session',
        'ordering."order"', 'ordering.order_line', 'ordering.order_line_modifier', 'ordering.contact',
        'ordering.closure', 'ordering.dispatch', 'ordering.follower', 'ordering.till_check',
        'ordering.till_trial', 'ordering.order_adjustment', 'pricing.address_check',
        'payment.shop', 'payment.payment', 'payment.refund', 'payment.call',
        'payment.payer', 'payment.line', 'payment.refund_line', 'payment.closing_receipt',
        'payment.reconciliation', 'payment.problem',
        'ordering.closed_period', 'reporting.loss', 'reporting.loss_day', 'reporting.loss_progress',
        'launch.change', 'launch.picture', 'launch.version_lead', 'launch.warning',
        'pricing.code', 'pricing.purchase', 'pricing.rule', 'pricing.tally', 'pricing.wrong_guess',
        'reporting.changed_order', 'reporting.counted_order', 'reporting.counted_restaurant',
        'reporting.tally_of_all', 'reporting.tally_of_parts',
        'iam.login_failure', 'platform.keyed_call', 'platform.refresh_token',
        'media.removed_file', 'media.rendition', 'media.stored_object', 'media.upload',
        'notification.notice', 'platform.audit_log',
        'notification.alert', 'notification.link_code', 'notification.message',
        'notification.change_notice', 'notification.untold_change',
        'notification.provider_state', 'platform.provider', 'platform.provider_failure',
        'platform.counter', 'platform.disk', 'platform.heartbeat', 'platform.master_key_proof',
        'platform.backup_state', 'platform.scheduled_run', 'platform.wording'
    ],
    'every table that people edit is audited: these few only follow other changes'
);

select is_empty(
    $$select k.conname from pg_constraint k join t.relation r on r.oid = k.conrelid
      where k.contype = 'f' and not exists (
          select from pg_index i where i.indrelid = k.conrelid
              and coalesce(pg_get_expr(i.indpred, i.indrelid) ~ '^\(\w+_id IS NOT NULL\)$', true)
              and (i.indkey::smallint[])[0:cardinality(k.conkey) - 1] @> k.conkey
      )$$,
    'every foreign key has an index'
);

select is_empty(
    $$select oid::regproc::text from t.routine where obj_description(oid, 'pg_proc') is null
      union all
      select oid::regclass::text from t.relation
      where relkind = 'v' and obj_description(oid, 'pg_class') is null$$,
    'every function and view has a comment'
);

select is_empty(
    $$select r.relname, a.attname from t.relation r join pg_attribute a on a.attrelid = r.oid
      where a.atttypid in ('real'::regtype, 'float8'::regtype)$$,
    'no column is a float'
);

select is_empty(
    $$select oid::regproc from t.routine where current_setting('jit') = 'on' or 'jit=off' = any(proconfig)$$,
    'JIT is off for the whole database, so no function turns it off for itself'
);

select is_empty(
    $$select relname from t.relation where relname like 'staged%' and relpersistence <> 'u'$$,
    'staging writes no WAL'
);

select finish();
rollback;
