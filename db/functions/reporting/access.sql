grant usage on schema reporting to vitrina_staff;
